"""A panflute filter that does nothing: the cost that any Python filter has."""

import panflute

if __name__ == "__main__":
    panflute.run_filter(lambda element, doc: None)

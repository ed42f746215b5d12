from pandoc_humanize.entry import main

if __name__ == "__main__":
    main()

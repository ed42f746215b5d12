"""Did a rewrite keep the facts? The core imports none of this."""

"""The adventure language, as authors write it. The emitted schemas, and so editors' help, come from here."""

"""The built rules, as one JSON file for each kind. `tenfoot srd build` writes them; nobody edits them."""

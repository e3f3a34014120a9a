"""The built rules, as one JSON file per kind. `tenfoot srd build` generates them; do not edit them."""

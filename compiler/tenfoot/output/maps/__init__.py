"""A level as a picture: a Plan of lines and marks, laid out on a Sheet of shapes, and drawn as SVG or PNG."""

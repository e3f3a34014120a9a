"""Level maps. A FloorPlan of lines and symbols is laid out as a Drawing of shapes, then rendered as SVG or PNG."""

"""What everything is drawn with: the pen, the camera's view, the light, and flat and rounded shapes."""

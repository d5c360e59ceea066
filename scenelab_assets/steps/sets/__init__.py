"""The places, as floor plans and plates."""

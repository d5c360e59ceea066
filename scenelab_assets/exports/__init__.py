"""One format a module, each made from a finished board."""

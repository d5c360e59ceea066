"""From a writer's file to typed elements, scenes and lines."""

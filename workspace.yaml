load_from:
  - python_module:
      module_name: scenelab_assets.definitions
      location_name: scenelab

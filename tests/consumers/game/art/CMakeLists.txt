hitmask_add_assets(game level.png BLOB OUTPUT_DIR "${PROJECT_BINARY_DIR}/files")

urto_add_test_folder(. "")

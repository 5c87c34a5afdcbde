urto_add_test_folder(. "")
foreach(folder curves figures masks outlines space tracks)
  urto_add_test_folder(${folder} ${folder}_)
endforeach()

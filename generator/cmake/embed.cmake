# Script: writes the files that the file LIST names, relative to ROOT, as the C table OUTPUT.
file(STRINGS "${LIST}" paths ENCODING UTF-8)
set(arrays "")
set(rows "")
set(count 0)
foreach(path IN LISTS paths)
  file(READ "${ROOT}/${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char file_${count}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${path}\", {(const char *)file_${count}, sizeof file_${count} - 1}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n\n${arrays}\n"
  "const embedded_file embedded_files[] = {\n${rows}};\n"
  "const size_t embedded_file_count = ${count};\n")

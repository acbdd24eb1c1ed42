# Targets for the libraries that scripts/setup fetches. NAME_source is the folder of each.
set(table "${PROJECT_SOURCE_DIR}/scripts/lib/libraries.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
file(STRINGS "${table}" rows REGEX "^[^#]")
foreach(row IN LISTS rows)
  string(REGEX MATCH "^([^ ]+) ([^ ]+)" matched "${row}")
  set(${CMAKE_MATCH_1}_source "${LIFE_CACHE}/sources/${CMAKE_MATCH_1}-${CMAKE_MATCH_2}")
  if(NOT EXISTS "${${CMAKE_MATCH_1}_source}/.finished")
    message(FATAL_ERROR "${matched} is not in ${LIFE_CACHE}. Run scripts/setup first.")
  endif()
endforeach()

# A library of headers in `folder`, and of any source files that follow.
function(life_third_party name folder)
  if(ARGN)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${name} SYSTEM PRIVATE "${folder}")
    target_compile_options(${name} PRIVATE -w)
  else()
    add_library(${name} INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
endfunction()

life_third_party(life_cli11 "${cli11_source}/include")
life_third_party(life_expected "${expected_source}/include")
life_third_party(life_json "${json_source}/include")
target_compile_definitions(life_json INTERFACE JSON_NO_IO)

file(GLOB files "${libtommath_source}/bn_*.c")
list(FILTER files EXCLUDE REGEX "bn_deprecated|_rand|_prime")
life_third_party(life_tommath "${libtommath_source}" ${files})
target_compile_definitions(life_tommath PUBLIC MP_NO_FILE PRIVATE MP_FIXED_CUTOFFS)
set_target_properties(life_tommath PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

file(GLOB_RECURSE files "${libdeflate_source}/lib/*.c")
life_third_party(life_deflate "${libdeflate_source}" ${files})
if(NOT EMSCRIPTEN AND CMAKE_C_COMPILER_ID STREQUAL "Clang") # Its AVX-512 code predates Clang 22.
  target_compile_definitions(life_deflate PRIVATE
    LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ)
endif()

# life_layer(NAME [HOT regex] USES target...) makes the library life_NAME from the folder NAME.
# Files whose paths match HOT are built for speed, even in wasm.
function(life_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" HOT USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(simd_sources ${sources})
  list(FILTER simd_sources INCLUDE REGEX "\\.simd\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "\\.simd\\.cpp$")

  life_library(life_${name} SOURCES ${sources} USES ${layer_USES})
  if(layer_HOT)
    list(FILTER sources INCLUDE REGEX "${layer_HOT}")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${LIFE_HOT_FLAGS}")
  endif()
  if(simd_sources)
    life_simd_objects(life_${name} SOURCES ${simd_sources} USES ${layer_USES})
  endif()
endfunction()

# A static library whose headers are included from the current folder.
function(life_library target)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;USES")
  if(NOT library_SOURCES) # A folder may hold only headers.
    set(library_SOURCES "${PROJECT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${library_SOURCES}" CONTENT "")
  endif()
  add_library(${target} STATIC ${library_SOURCES})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_definitions(${target} PUBLIC ${LIFE_DEFINITIONS})
  target_compile_options(${target} PRIVATE ${LIFE_WARNINGS})
  target_link_libraries(${target} PUBLIC ${library_USES})
endfunction()

# Adds SOURCES to `target` once for each instruction set, which LIFE_SIMD_TARGET names.
function(life_simd_objects target)
  cmake_parse_arguments(PARSE_ARGV 1 simd "" "" "SOURCES;USES")
  foreach(instructions IN LISTS LIFE_SIMD_TARGETS)
    set(objects ${target}_${instructions})
    add_library(${objects} OBJECT ${simd_SOURCES})
    target_include_directories(${objects} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${objects} PRIVATE ${LIFE_DEFINITIONS} LIFE_SIMD_TARGET=${instructions})
    target_compile_options(${objects} PRIVATE
      ${LIFE_WARNINGS} ${LIFE_HOT_FLAGS} ${LIFE_SIMD_FLAGS_${instructions}})
    target_link_libraries(${objects} PRIVATE ${simd_USES})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()

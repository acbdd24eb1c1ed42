add_compile_options(${LIFE_COVERAGE_FLAGS})

# One library for each layer, lowest first.
life_layer(base USES life_expected life_tommath)
life_layer(rules HOT "table/lookup" USES life_base)
life_layer(pattern HOT "painter|raster|builder|node|runs|random" USES life_rules)
life_layer(formats HOT "run_decoder|cell_sink|lines|reading/macrocell|writing/rle" USES life_pattern life_deflate)
life_layer(stepping HOT "." USES life_pattern)
life_layer(library USES life_formats)
life_layer(analysis HOT "successor|cell_set" USES life_library life_formats life_stepping)
life_layer(simulation USES life_analysis)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
life_library(life_engine SOURCES ${sources} USES life_formats life_stepping)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(life_base PUBLIC Threads::Threads)
endif()

add_subdirectory(cli)

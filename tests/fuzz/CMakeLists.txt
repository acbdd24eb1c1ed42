option(LIFE_FUZZ "Build `fuzzer` with libFuzzer; needs Clang and LIFE_SANITIZE" OFF)

set(parsers life_base life_rules life_formats)
life_library(life_fuzz SOURCES targets/engine.cpp ../support/reference.cpp
             USES ${parsers} life_stepping)
target_include_directories(life_fuzz PRIVATE ..)
target_sources(life_fuzz PRIVATE targets/page.cpp)
target_link_libraries(life_fuzz PUBLIC life_embed)

if(LIFE_FUZZ)
  foreach(library IN LISTS parsers)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  add_executable(fuzzer targets/main.cpp)
  target_link_libraries(fuzzer PRIVATE life_fuzz -fsanitize=fuzzer)
endif()

cmake_minimum_required(VERSION 3.25)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/scripts/cmake")
project(lifeboat VERSION 0.1.0 LANGUAGES C CXX)

option(LIFE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LIFE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LIFE_COVERAGE "Count the lines that run, for scripts/coverage" OFF)

include(cache)
include(flags)
include(libraries)
include(layers)

if(EMSCRIPTEN) # What Emscripten writes is CommonJS, unlike the rest of the project.
  file(CONFIGURE OUTPUT package.json CONTENT [[{ "type": "commonjs" }]])
endif()

add_subdirectory(engine)
add_subdirectory(web)
if(NOT EMSCRIPTEN)
  add_executable(stopwatch EXCLUDE_FROM_ALL scripts/benchmark/stopwatch.cpp)
  include(install)
endif()
if(LIFE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

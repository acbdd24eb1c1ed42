# The toolchain file of the wasm preset: Emscripten's own, from wherever scripts/setup put it.
include("${CMAKE_CURRENT_LIST_DIR}/cache.cmake")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LIFE_CACHE)
if(NOT EXISTS "${LIFE_CACHE}/emscripten/emcc")
  message(FATAL_ERROR "Emscripten is not in ${LIFE_CACHE}. Run scripts/setup first.")
endif()
file(REAL_PATH "${LIFE_CACHE}/emscripten" EMSCRIPTEN_ROOT_PATH)
include("${EMSCRIPTEN_ROOT_PATH}/cmake/Modules/Platform/Emscripten.cmake")

# The command is the same everywhere but for its host: POSIX in native/, node in node/.
if(EMSCRIPTEN)
  set(host node)
else()
  set(host native)
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${host}/*.cpp)
add_executable(lifeboat ${sources})
set_target_properties(lifeboat PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_options(lifeboat PRIVATE ${LIFE_WARNINGS})
target_link_libraries(lifeboat PRIVATE life_analysis life_cli11 life_json)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS "LIFE_VERSION=\"${PROJECT_VERSION}\";CLI11_HAS_FILESYSTEM=0")

if(EMSCRIPTEN)
  set(host_scripts "${CMAKE_CURRENT_SOURCE_DIR}/node")
  target_link_options(lifeboat PRIVATE
    -sENVIRONMENT=node -sFILESYSTEM=0 -sWASM_ASYNC_COMPILATION=0 -sINITIAL_HEAP=1MB
    -sMEMORY_GROWTH_GEOMETRIC_STEP=1 -sMEMORY_GROWTH_GEOMETRIC_CAP=0
    # V8 optimises whole functions, and a short run would end while it worked on a huge one.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain
    "--js-library=${host_scripts}/library.cjs" "--pre-js=${host_scripts}/host.cjs"
    "--post-js=${host_scripts}/start.cjs")
  file(GLOB scripts node/*.cjs)
  set_target_properties(lifeboat PROPERTIES LINK_DEPENDS "${scripts}")
elseif(NOT LIFE_SANITIZE)
  # Loading shared libraries takes longer than many whole runs.
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static LIFE_CAN_LINK_STATICALLY)
  if(LIFE_CAN_LINK_STATICALLY)
    target_link_options(lifeboat PRIVATE -static)
  endif()
else()
  target_compile_definitions(lifeboat PRIVATE LIFE_SANITIZE=1)
endif()

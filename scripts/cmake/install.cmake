# What `cmake --install` gives: the command, and life::Grid as one library for find_package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(life_installed STATIC)
foreach(part IN ITEMS engine formats stepping pattern rules base tommath deflate)
  list(TRANSFORM LIFE_SIMD_TARGETS PREPEND life_${part}_ OUTPUT_VARIABLE simd_parts)
  foreach(target IN ITEMS life_${part} ${simd_parts})
    if(TARGET ${target})
      target_sources(life_installed PRIVATE $<TARGET_OBJECTS:${target}>)
      add_dependencies(life_installed ${target})
    endif()
  endforeach()
endforeach()
set_target_properties(life_installed PROPERTIES
  OUTPUT_NAME lifeboat EXPORT_NAME engine LINKER_LANGUAGE CXX)
target_compile_features(life_installed INTERFACE cxx_std_20)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/lifeboat")
write_basic_package_version_file(lifeboatConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS lifeboat)
install(TARGETS life_installed EXPORT lifeboat INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT lifeboat NAMESPACE lifeboat:: FILE lifeboatConfig.cmake DESTINATION "${package}")
install(FILES "${PROJECT_BINARY_DIR}/lifeboatConfigVersion.cmake" DESTINATION "${package}")
install(FILES engine/grid.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lifeboat")

foreach(notice IN ITEMS cli11/LICENSE expected/COPYING json/LICENSE.MIT libdeflate/COPYING
                        libtommath/LICENSE)
  cmake_path(GET notice PARENT_PATH library)
  cmake_path(GET notice FILENAME file)
  install(FILES "${${library}_source}/${file}" RENAME ${library}.txt
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/third-party-notices")
endforeach()

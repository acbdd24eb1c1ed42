# Finds the per-user cache that scripts/setup fills.
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(LIFE_CACHE "$ENV{XDG_CACHE_HOME}/lifeboat" CACHE PATH "The folder that scripts/setup fills")
else()
  set(LIFE_CACHE "$ENV{HOME}/.cache/lifeboat" CACHE PATH "The folder that scripts/setup fills")
endif()

# How vcpkg builds our libraries for Apple silicon.
set(VCPKG_TARGET_ARCHITECTURE arm64)
set(VCPKG_OSX_ARCHITECTURES arm64)
set(VCPKG_OSX_DEPLOYMENT_TARGET 13.3) # as in the preset
set(VCPKG_CMAKE_SYSTEM_NAME Darwin)
set(VCPKG_CRT_LINKAGE dynamic)
set(VCPKG_LIBRARY_LINKAGE static)

# Under the hardened runtime, which signing turns on, LuaJIT must ask for its executable memory in Apple's way. The
# baseline's LuaJIT is too old to know this option, so vcpkg.json names a later one.
if(PORT STREQUAL "luajit")
  set(VCPKG_C_FLAGS -DLUAJIT_ENABLE_OSX_HRT)
  set(VCPKG_CXX_FLAGS -DLUAJIT_ENABLE_OSX_HRT) # vcpkg wants both or neither
endif()

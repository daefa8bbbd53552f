cmake_minimum_required(VERSION 3.22)
project(NeuroChalk VERSION 0.1.0 LANGUAGES CXX)

option(NEUROCHALK_NATIVE "Optimise for the processor that builds the program" OFF)
option(NEUROCHALK_CORE_ONLY "Build the core library and its tests, without the program" OFF)
include(CTest)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# With the compiler's own macros, moc trips over <concepts> and <ranges>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields at their defaults on purpose, and Eigen's indices are signed.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # A fused multiply-add rounds differently from the arithmetic shown on screen.
    add_compile_options(-ffp-contract=off)
    # Nothing reads errno, and setting it would keep square roots off the vector instructions.
    add_compile_options(-fno-math-errno)
    if(NEUROCHALK_NATIVE)
        add_compile_options(-march=native)
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these falsely inside its own AVX-512 and std::string headers.
    add_compile_options(-Wno-maybe-uninitialized -Wno-uninitialized -Wno-restrict -Wno-array-bounds
        -Wno-stringop-overflow -Wno-stringop-overread)
endif()

add_subdirectory(core)
if(NOT NEUROCHALK_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
include(resources/packaging/install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

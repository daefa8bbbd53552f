find_package(QCustomPlotQt6 REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(neurochalk_ui STATIC ${sources})
set_target_properties(neurochalk_ui PROPERTIES AUTOMOC ON)
target_link_libraries(neurochalk_ui
    PUBLIC NeuroChalk::Core Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 ${CGIF_LIBRARY})
target_include_directories(neurochalk_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_compile_definitions(neurochalk_ui PUBLIC NEUROCHALK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(neurochalk_ui PRIVATE <QtWidgets> <Eigen/Core> <span> <variant>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In a unity build, GCC reports this falsely of any coroutine that holds a lambda.
    target_compile_options(neurochalk_ui PRIVATE -Wno-subobject-linkage)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/lessons/*.nchalk ${resources}/data/*.csv ${resources}/icons/*)
qt_add_resources(neurochalk_ui bundled PREFIX / BASE ${resources} FILES ${bundled})

file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_translations(neurochalk_ui TS_FILES ${translations} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)

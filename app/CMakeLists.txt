file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(neurochalk ${sources})
target_link_libraries(neurochalk PRIVATE neurochalk_ui)
target_precompile_headers(neurochalk PRIVATE <QtCore> <Eigen/Core> <nlohmann/json.hpp>)

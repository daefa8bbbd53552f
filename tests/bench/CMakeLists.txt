# The programs that scripts/bench runs. They are no tests, and are built only when named.
add_executable(bench_training training.cpp)
target_link_libraries(bench_training PRIVATE NeuroChalk::Core)
set_target_properties(bench_training PROPERTIES AUTOMOC OFF)

if(NOT NEUROCHALK_CORE_ONLY)
    add_executable(bench_window window.cpp)
    target_link_libraries(bench_window PRIVATE neurochalk_ui Qt6::Test)
endif()

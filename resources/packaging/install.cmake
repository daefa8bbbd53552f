# Installing, and the Debian package.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/NeuroChalk)

set_target_properties(neurochalk_core PROPERTIES EXPORT_NAME Core)
target_compile_features(neurochalk_core INTERFACE cxx_std_20)
install(TARGETS neurochalk_core EXPORT NeuroChalkTargets COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/neurochalk)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/neurochalk COMPONENT library
    FILES_MATCHING PATTERN *.h)
install(EXPORT NeuroChalkTargets NAMESPACE NeuroChalk:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(NeuroChalkConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${here}/NeuroChalkConfig.cmake ${PROJECT_BINARY_DIR}/NeuroChalkConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)

if(NEUROCHALK_CORE_ONLY)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS neurochalk COMPONENT program)
install(FILES ${here}/neurochalk.desktop DESTINATION ${share}/applications COMPONENT program)
install(FILES ${here}/neurochalk.xml DESTINATION ${share}/mime/packages COMPONENT program)
install(FILES resources/icons/neurochalk.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES ${here}/neurochalk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${share}/doc/neurochalk COMPONENT program)
install(DIRECTORY docs DESTINATION ${share}/doc/neurochalk COMPONENT program)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME neurochalk)
set(CPACK_PACKAGE_CONTACT "The NeuroChalk maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Watch neural networks learn, step by step")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A desktop application for teaching neural networks.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-stix, fonts-inter")
include(CPack)

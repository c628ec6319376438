# Static SQLite and libxml2 for an engine to link, since Android offers apps neither.
cmake_minimum_required(VERSION 3.22)
project(TandemNative C)

include(FetchContent)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(BUILD_SHARED_LIBS OFF CACHE BOOL "")

FetchContent_Declare(sqlite
    URL https://www.sqlite.org/2025/sqlite-amalgamation-3500400.zip
    URL_HASH SHA256=1d3049dd0f830a025a53105fc79fd2ab9431aea99e137809d064d8ee8356b032)
FetchContent_Declare(libxml2
    URL https://download.gnome.org/sources/libxml2/2.14/libxml2-2.14.6.tar.xz
    URL_HASH SHA256=7ce458a0affeb83f0b55f1f4f9e0e55735dbfc1a9de124ee86fb4a66b597203a)

# Android's iconv knows only Unicode, and without it libxml2 uses its own ISO 8859 tables.
foreach(feature CATALOG ICONV LZMA MODULES PROGRAMS PYTHON TESTS ZLIB)
    set(LIBXML2_WITH_${feature} OFF CACHE BOOL "")
endforeach()
FetchContent_MakeAvailable(sqlite libxml2)

# The Swift SDK has an older libxml2.a, which needs zlib and comes first on the link line. So this one has another name.
set_target_properties(LibXml2 PROPERTIES OUTPUT_NAME tandem_xml2)

add_library(sqlite3 STATIC ${sqlite_SOURCE_DIR}/sqlite3.c)
# An app has no /tmp, so temporary tables stay in memory unless a folder is named for them.
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_FTS5 SQLITE_TEMP_STORE=2 HAVE_USLEEP)
install(TARGETS sqlite3)
install(FILES ${sqlite_SOURCE_DIR}/sqlite3.h TYPE INCLUDE)

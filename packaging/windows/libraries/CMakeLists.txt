# The libraries that the game needs on Windows, from Debian 12's sources in the folder SOURCES. As on Linux, those
# that draw are shared and the small ones are built in.
#
# Only the parts that the game uses are compiled. Their own build systems are of three kinds, and take several times
# as long.
cmake_minimum_required(VERSION 3.22)
project(windows-libraries C CXX RC)

set(CMAKE_C_FLAGS "-O2 -DNDEBUG -w -fno-strict-aliasing")
set(CMAKE_CXX_FLAGS "-O1 -DNDEBUG -w")
set(CMAKE_SHARED_LINKER_FLAGS "-static -Wl,--exclude-libs,ALL")
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(generated "${PROJECT_BINARY_DIR}/generated")
include_directories("${generated}")

# Builds a library from the FILES of a source package, less those that match WITHOUT, and describes it to pkg-config
# by each of the NAMES. Its HEADERS go in include/<name>.
function(library name kind package)
    cmake_parse_arguments(PARSE_ARGV 3 the "" "WITHOUT;LICENCE" "FILES;HEADERS;INCLUDES;DEFINES;USES;NAMES;FLAGS")
    foreach(paths FILES HEADERS INCLUDES)
        list(TRANSFORM the_${paths} PREPEND "${SOURCES}/${package}/" REGEX "^[^/]")
    endforeach()
    file(GLOB files ${the_FILES})
    if(the_WITHOUT)
        list(FILTER files EXCLUDE REGEX "/${package}/.*(${the_WITHOUT})")
    endif()
    add_library(${name} ${kind} ${files})
    target_include_directories(${name} PUBLIC ${the_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${the_DEFINES})
    target_link_libraries(${name} PRIVATE ${the_USES})

    install(TARGETS ${name})
    file(GLOB headers ${the_HEADERS})
    install(FILES ${headers} DESTINATION include/${name})
    install(FILES "${SOURCES}/${package}/${the_LICENCE}" RENAME ${name}.txt DESTINATION share/licences)
    list(JOIN the_FLAGS " " flags)
    foreach(module IN LISTS the_NAMES)
        file(WRITE "${generated}/${module}.pc" "prefix=\${pcfiledir}/../..
Name: ${module}\nDescription: ${package}\nVersion: 99
Cflags: -I\${prefix}/include -I\${prefix}/include/${name} ${flags}\nLibs: -L\${prefix}/lib -l${name}\n")
        install(FILES "${generated}/${module}.pc" DESTINATION lib/pkgconfig)
    endforeach()
endfunction()

# The distribution has this one ready made.
set(mingw /usr/x86_64-w64-mingw32)
install(FILES ${mingw}/lib/libz.a DESTINATION lib)
file(WRITE "${generated}/zlib.pc" "Name: zlib\nDescription: zlib\nVersion: 99\nLibs: -L\${pcfiledir}/.. -lz\n")
install(FILES "${generated}/zlib.pc" DESTINATION lib/pkgconfig)

library(harfbuzz SHARED harfbuzz FILES src/harfbuzz.cc HEADERS src/hb*.h INCLUDES src LICENCE COPYING NAMES harfbuzz
    DEFINES HB_MINI HB_NO_CFF HB_NO_DRAW HB_NO_MATH HB_NO_COLOR HB_NO_BUFFER_SERIALIZE HAVE_FREETYPE HB_DLL_EXPORT
    USES freetype)

set(modules autofit/autofit cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth raster/raster
    truetype/truetype gzip/ftgzip base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsynth base/ftsystem base/fttype1)
list(TRANSFORM modules REPLACE .+ "src/\\0.c")
file(STRINGS "${SOURCES}/freetype/include/freetype/config/ftmodule.h" drivers
    REGEX "autofit|tt_driver|cff_|ps|sfnt|smooth|raster1")
list(JOIN drivers "\n" drivers)
file(WRITE "${generated}/modules.h" "${drivers}\n")
library(freetype SHARED freetype FILES ${modules} HEADERS include/*.h INCLUDES include LICENCE docs/FTL.TXT
    NAMES freetype2 DEFINES FT2_BUILD_LIBRARY DLL_EXPORT "FT_CONFIG_MODULES_H=<modules.h>")
install(DIRECTORY "${SOURCES}/freetype/include/freetype" DESTINATION include/freetype)

# Direct3D 9 and 11 draw for it. Debian's source lacks the headers of the rest.
file(READ "${SOURCES}/libsdl2/include/SDL_config_windows.h" config)
string(REGEX REPLACE "#define [A-Z_]*(GAMING_INPUT|WGI|D3D12|OPENGL|OGL|VULKAN)[^\n]*" "" config "${config}")
file(CONFIGURE OUTPUT "${SOURCES}/libsdl2/include/SDL_config_windows.h" CONTENT "${config}" @ONLY)
set(parts /atomic /audio /cpuinfo /dynapi /events /file /haptic /hidapi /joystick /libm /locale /misc /power /render
    /sensor /stdlib /thread /timer /video /*/windows /audio/directsound /audio/disk /audio/dummy /video/dummy /audio/wasapi /audio/winmm
    /joystick/hidapi /joystick/virtual /render/* /video/yuv2rgb)
list(TRANSFORM parts REPLACE "^.+$" "src\\0/*.c")
library(SDL2 SHARED libsdl2 FILES src/*.c ${parts} src/thread/generic/SDL_syscond.c WITHOUT "/main/|/hid\\.c"
    HEADERS include/*.h INCLUDES include LICENCE LICENSE.txt NAMES sdl2 DEFINES DLL_EXPORT HAVE_LIBC
    USES imm32 setupapi version winmm)
library(SDL2_ttf SHARED libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h LICENCE LICENSE.txt NAMES SDL2_ttf
    DEFINES DLL_EXPORT TTF_USE_HARFBUZZ=1 USES SDL2 freetype harfbuzz)
library(SDL2_image SHARED libsdl2-image FILES IMG*.c WITHOUT IMG_xxx HEADERS SDL_image.h LICENCE LICENSE.txt
    NAMES SDL2_image DEFINES DLL_EXPORT LOAD_SVG SDL_IMAGE_SAVE_JPG=0 SDL_IMAGE_SAVE_PNG=0 USES SDL2)

# Reading this is most of the work of compiling their many small files.
target_precompile_headers(SDL2 PRIVATE <intrin.h>)
target_precompile_headers(SDL2_image PRIVATE <intrin.h>)

set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 0)
configure_file("${SOURCES}/pixman/pixman/pixman-version.h.in" "${generated}/pixman-version.h")
library(pixman STATIC pixman FILES pixman/*.c WITHOUT "-(arm-|mips-|mmx|ssse3|vmx|region\\.)" INCLUDES pixman
    LICENCE COPYING DEFINES PACKAGE USE_SSE2 HAVE_BUILTIN_CLZ TLS=__thread)

file(WRITE "${generated}/cairo-features.h" "#define CAIRO_FEATURES_H\n#define CAIRO_HAS_FT_FONT 1\n#define CAIRO_HAS_PDF_SURFACE 1
#define CAIRO_HAS_IMAGE_SURFACE 1\n#define CAIRO_HAS_RECORDING_SURFACE 1\n#define CAIRO_HAS_USER_FONT 1\n")
library(cairo SHARED cairo FILES src/cairo*.c src/win32/cairo-win32-system.c
    WITHOUT "cairo-(cogl|directfb|egl|gl|os2|png|ps-|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml)"
    HEADERS src/cairo.h src/cairo-ft.h src/cairo-pdf.h src/cairo-deprecated.h cairo-version.h
        "${generated}/cairo-features.h"
    INCLUDES src LICENCE COPYING-MPL-1.1 NAMES cairo-pdf cairo-ft USES pixman freetype ${mingw}/lib/libz.a
    DEFINES HAVE_STDINT_H HAVE_UINT64_T HAVE_CXX11_ATOMIC_PRIMITIVES SIZEOF_VOID_P=8 SIZEOF_INT=4 SIZEOF_LONG=4
        SIZEOF_LONG_LONG=8 HAVE_FT_LOAD_SFNT_TABLE=1 HAVE_FT_GET_X11_FONT_FORMAT=1 HAVE_FT_GLYPHSLOT_EMBOLDEN=1
        HAVE_FT_GLYPHSLOT_OBLIQUE=1 HAVE_FT_GET_VAR_DESIGN_COORDINATES=1 HAVE_FT_DONE_MM_VAR=1)
target_precompile_headers(cairo PRIVATE <cairoint.h>)

set(SIZEOF_INT 4)
configure_file("${SOURCES}/fribidi/lib/fribidi-config.h.in" "${generated}/fribidi-config.h")
library(fribidi SHARED fribidi FILES lib/*.c HEADERS lib/*.h "${generated}/fribidi-config.h" INCLUDES lib
    LICENCE COPYING NAMES fribidi DEFINES HAVE_STRINGIZE HAVE_STDLIB_H HAVE_STRING_H)

# ICU's detector of encodings, and the little that it calls. These six are called only to convert, which the game
# leaves to Windows, and to unload ICU.
set(unused ucnv_open ucnv_toUChars ucnv_close u_charsToUChars u_UCharsToChars utrace_cleanup)
file(WRITE "${generated}/converters.cpp" "#include <unicode/utypes.h>\n")
foreach(name IN LISTS unused)
    file(APPEND "${generated}/converters.cpp" "extern \"C\" void ${name}() { __builtin_trap(); }\n")
endforeach()
set(common cmemory cstring uarrsort ucln_cmn uenum umutex uobject utypes)
list(TRANSFORM common REPLACE .+ "source/common/\\0.cpp")
library(unicode STATIC icu FILES ${common} source/i18n/cs*.cpp source/i18n/inputext.cpp source/i18n/ucsdet.cpp
    source/i18n/ucln_in.cpp "${generated}/converters.cpp"
    HEADERS source/common/unicode/*.h source/i18n/unicode/ucsdet.h INCLUDES source/common source/i18n
    LICENCE LICENSE NAMES icu-i18n icu-uc FLAGS -DU_STATIC_IMPLEMENTATION
    DEFINES U_STATIC_IMPLEMENTATION U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION)

library(utf8proc STATIC utf8proc FILES utf8proc.c HEADERS utf8proc.h LICENCE LICENSE.md NAMES libutf8proc
    DEFINES UTF8PROC_STATIC FLAGS -DUTF8PROC_STATIC)
library(minizip STATIC minizip FILES ioapi.c unzip.c zip.c HEADERS *.h LICENCE debian/copyright NAMES minizip)
library(qrcodegen STATIC qr-code-generator FILES c/qrcodegen.c HEADERS c/qrcodegen.h LICENCE Readme.markdown
    NAMES qrcodegen)

set(FMT_INSTALL ON CACHE BOOL "")
add_subdirectory("${SOURCES}/fmtlib" fmt)
install(FILES "${SOURCES}/fmtlib/LICENSE.rst" RENAME fmt.txt DESTINATION share/licences)

id: org.banneret.Banneret
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: banneret
# A bundle carries no extensions, so the translations stay in the application.
separate-locales: false

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  # SQLite needs real locks, and its journal beside the campaign. The document portal gives neither.
  - --filesystem=home

build-options:
  libdir: /app/lib

cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - /share/pkgconfig
  - /share/man
  - /share/bash-completion
  - /share/fish
  - /share/zsh
  - '*.a'

modules:
  # Undo requires the session extension, which the runtime's SQLite lacks. This build replaces the
  # runtime's, so it keeps the same soname and the features that the runtime's libraries may use.
  - name: sqlite
    config-opts: [--disable-static, --soname=legacy]
    build-options:
      cflags: >-
        -DSQLITE_ENABLE_SESSION -DSQLITE_ENABLE_PREUPDATE_HOOK
        -DSQLITE_ENABLE_FTS5 -DSQLITE_ENABLE_COLUMN_METADATA
    cleanup: [/bin]
    sources:
      - type: archive
        url: https://www.sqlite.org/2026/sqlite-autoconf-3550000.tar.gz
        sha256: 1d9c4569215c99f8e8e1c4a8aa405a89105de45bb1ce010a6bfba9dfa74049e8

  - name: geos
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_TESTING=OFF, -DBUILD_GEOSOP=OFF]
    post-install:
      - install -Dm644 -t /app/share/licenses/geos ../COPYING
    cleanup: [/bin]
    sources:
      - type: archive
        url: https://download.osgeo.org/geos/geos-3.15.1.tar.bz2
        sha256: 8eb6dc2ea78b00c2f5109c6b0dba9e028c60bad42d7b1b0cc9952b12dc71f571

  - name: yajl
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_POLICY_VERSION_MINIMUM=3.5]
    post-install:
      - install -Dm644 -t /app/share/licenses/yajl ../COPYING
    sources:
      - type: archive
        url: https://github.com/lloyd/yajl/archive/refs/tags/2.1.0.tar.gz
        sha256: 3fb73364a5a30efe615046d07e6db9d09fd2b41c763c5f7d3bfb121cd5c5ac5a
      - type: shell
        commands:
          # The library alone: CMake 4 cannot configure the tools.
          - sed -i '/^ADD_SUBDIRECTORY(src)/q' CMakeLists.txt
          # Half a surrogate pair must not make it read past the string (CVE-2017-16516).
          - >-
            sed -i '142d; 143s/if .*/if (end + 6 < len \&\& !memcmp(str + end + 1, "\\\\u", 2)) { end++;/'
            src/yajl_encode.c

  # One source file, with a configure script too old to know 64-bit Arm.
  - name: libcsv
    buildsystem: simple
    build-commands:
      - cc -O2 $CFLAGS $LDFLAGS -shared -fPIC -Wl,-soname,libcsv.so.3 -o libcsv.so.3 libcsv.c
      - install -D -t /app/lib libcsv.so.3
      - ln -s libcsv.so.3 /app/lib/libcsv.so
      - install -Dm644 -t /app/include csv.h
      - install -Dm644 -t /app/share/licenses/libcsv COPYING.LESSER
    sources:
      - type: archive
        url: https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
        sha256: d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4

  - name: md4c
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release]
    post-install:
      - install -Dm644 -t /app/share/licenses/md4c ../LICENSE.md
    cleanup: [/bin, /lib/libmd4c-html*]
    sources:
      - type: git
        url: https://github.com/mity/md4c.git
        tag: v0.6.0
        commit: 7fc1815a5eeba2af7d6120a76202bf59f3b6e6e4

  # Workbooks need only deflate, which zlib gives.
  - name: libzip
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DBUILD_TOOLS=OFF
      - -DBUILD_REGRESS=OFF
      - -DBUILD_OSSFUZZ=OFF
      - -DBUILD_EXAMPLES=OFF
      - -DBUILD_DOC=OFF
      - -DENABLE_BZIP2=OFF
      - -DENABLE_LZMA=OFF
      - -DENABLE_ZSTD=OFF
      - -DENABLE_GNUTLS=OFF
      - -DENABLE_MBEDTLS=OFF
      - -DENABLE_OPENSSL=OFF
    post-install:
      - install -Dm644 -t /app/share/licenses/libzip ../LICENSE
    sources:
      - type: archive
        url: https://libzip.org/download/libzip-1.12.1.tar.gz
        sha256: 3b66fe92cbc768d8d4d16e1427bfb7399e15d9c2795c2fc482e7b30a6332a422

  - name: libxlsxwriter
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_SHARED_LIBS=ON]
    post-install:
      - install -Dm644 -t /app/share/licenses/libxlsxwriter ../License.txt
    sources:
      - type: archive
        url: https://github.com/jmcnamara/libxlsxwriter/archive/refs/tags/v1.2.5.tar.gz
        sha256: 41b7d307d7b579dada6a007b97b0b74d2e3068e1cf3f8b4a7774421873477215

  # The font of the map's labels.
  - name: eb-garamond
    buildsystem: simple
    build-commands:
      - >-
        find . ! -path '*/__MACOSX/*' \( -name 'EBGaramond[01][82]-Regular.otf' -o
        -name 'EBGaramond[01][82]-Italic.otf' \) -exec install -Dm644 -t /app/share/fonts {} +
      - test -f /app/share/fonts/EBGaramond08-Regular.otf
      - find . -name COPYING -exec install -Dm644 -t /app/share/licenses/eb-garamond {} +
    sources:
      - type: archive
        url: https://bitbucket.org/georgd/eb-garamond/downloads/EBGaramond-0.016.zip
        sha256: a0b77b405f55c10cff078787ef9d2389a9638e7604d53aa80207fe62e104c378

  - name: banneret
    buildsystem: meson
    sources:
      - type: dir
        path: ..
        skip: [.git, build, build-flatpak, build-fuzz, build-sanitize]

; Made by package.cmake, which defines VERSION, TREE, ICON, KILOBYTES, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Pegs & Ladders"
!define PROGRAM "$INSTDIR\pegs-and-ladders.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pegs-and-ladders"

Name "${NAME}" "Pegs && Ladders"
OutFile "${OUTPUT}"
; All goes in the user's own folders, so no administrator is asked for.
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\pegs-and-ladders"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Pegs && Ladders ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Speak language games_stay still_open
    !insertmacro MUI_LANGUAGE ${language}
    LangString games_stay 0 "${games_stay}"
    LangString still_open 0 "${still_open}"
!macroend
!insertmacro Speak English "The game will be removed. Your saved games, boards and settings stay." \
    "The game is still open. Close it, and try again."
!insertmacro Speak German "Das Spiel wird entfernt. Spielstände, Bretter und Einstellungen bleiben erhalten." \
    "Das Spiel ist noch geöffnet. Bitte schließen und noch einmal versuchen."
!insertmacro Speak Spanish "Se quitará el juego. Las partidas guardadas, los tableros y los ajustes se conservan." \
    "El juego sigue abierto. Ciérralo y vuelve a intentarlo."
!insertmacro Speak French "Le jeu va être supprimé. Les parties enregistrées, les plateaux et les réglages restent." \
    "Le jeu est encore ouvert. Fermez-le, puis réessayez."
!insertmacro Speak Russian "Игра будет удалена. Сохранённые партии, поля и настройки останутся." \
    "Игра ещё открыта. Закройте её и повторите попытку."

VIProductVersion ${VERSION}.0
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion ${VERSION}
VIAddVersionKey /LANG=0 LegalCopyright "The ${NAME} contributors, under the MIT licence"

; A program that is running cannot be written to, and then nothing is touched.
!macro AwaitEnd program
    ${DoWhile} ${FileExists} "${program}"
        FileOpen $0 "${program}" a
        ${If} $0 != ""
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_open)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
    ${Loop}
!macroend

Section
    !insertmacro AwaitEnd "${PROGRAM}"
    !insertmacro AwaitEnd "$INSTDIR\pegs-and-ladders-cli.exe"
    SetOutPath $INSTDIR
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion ${VERSION}
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The ${NAME} contributors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Each file goes by its name, so that whatever else is in the folder stays.
Section Uninstall
    !insertmacro AwaitEnd "${PROGRAM}"
    !insertmacro AwaitEnd "$INSTDIR\pegs-and-ladders-cli.exe"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd

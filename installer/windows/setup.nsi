; Installs for all users. Saves and settings live in each user's profile, which this never touches.
!ifdef NSIS_WIN32_MAKENSIS
  ; NSIS for Windows comes with the 32-bit parts alone.
  Target x86-unicode
!else
  Target amd64-unicode
!endif
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

Name "ttr-qt"
OutFile "${OUT}"
InstallDir "$PROGRAMFILES64\ttr-qt"
RequestExecutionLevel admin
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "ttr-qt ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "ttr-qt"
VIAddVersionKey FileDescription "ttr-qt setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${AUTHORS}"

!define GAME "$INSTDIR\ttr-qt-window.exe"
!define COMMANDS "$INSTDIR\ttr-qt.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ttr-qt"
!define FILE_TYPE "ttr-qt.game"
; Windows 10 version 1809, the oldest that Qt runs on.
!define LEAST_BUILD 17763
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TEXT "This installs ttr-qt ${VERSION}, an unofficial Ticket to Ride: Europe. The board \
  game is by Alan R. Moon and published by Days of Wonder.$\r$\n$\r$\nThe game will be let through the firewall \
  on private and domain networks, so that friends can join your table.$\r$\n$\r$\nSaved games and settings are kept."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!define MUI_UNCONFIRMPAGE_TEXT_TOP "ttr-qt will be removed. Your saved games and settings stay."
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "Windows calls a new network public, even at home, and then nobody can join \
  your table. Call yours private in Settings, or tick the box below. The box also counts in hotels and cafes."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Going on would leave half of each version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close ttr-qt first." /SD IDCANCEL IDCANCEL`
      Abort "ttr-qt is running."
    ${EndIf}
  ${Loop}
!macroend

; Only what we put there, since the folder may be one that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "${COMMANDS}"
  ${If} ${FileExists} "$INSTDIR\_internal\ttr_qt\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "${COMMANDS}"
  Delete "$INSTDIR\NOTICES.txt"
  nsExec::Exec '${FIREWALL} delete rule name="ttr-qt"'
  Pop $0
!macroend

!macro Admit PROGRAM FROM
  nsExec::Exec '${FIREWALL} add rule name="ttr-qt" dir=in action=allow ${FROM} program="${PROGRAM}"'
  Pop $0
  ${If} $0 != 0
    DetailPrint "No firewall rule was added. Windows will ask when you first host a table."
  ${EndIf}
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function un.onInit
  SetRegView 64
  SetShellVarContext all
FunctionEnd

Function Play
  ; Through Explorer, so that the game runs as the player and not as the administrator.
  Exec '"$WINDIR\explorer.exe" "${GAME}"'
FunctionEnd

Section "The game"
  SectionIn RO
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  File "${APP}\_internal\NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\ttr-qt.lnk" "${GAME}" "" "" "" "" "" "An unofficial Ticket to Ride: Europe"

  WriteRegStr HKLM "Software\Classes\.ttr" "" "${FILE_TYPE}"
  WriteRegStr HKLM "Software\Classes\${FILE_TYPE}" "" "ttr-qt game"
  WriteRegStr HKLM "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKLM "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKLM "${LISTING}" DisplayName "ttr-qt"
  WriteRegStr HKLM "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${LISTING}" DisplayIcon "${GAME}"
  WriteRegStr HKLM "${LISTING}" Publisher "${AUTHORS}"
  WriteRegStr HKLM "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKLM "${LISTING}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKLM "${LISTING}" NoModify 1
  WriteRegDWORD HKLM "${LISTING}" NoRepair 1
  DeleteRegValue HKLM "${LISTING}" PublicNetworks

  !insertmacro Admit "${GAME}" "profile=private,domain"
  !insertmacro Admit "${COMMANDS}" "profile=private,domain"
SectionEnd

Section /o "Let nearby players join on public networks" PUBLIC
  WriteRegStr HKLM "${LISTING}" PublicNetworks "yes"
  !insertmacro Admit "${GAME}" "profile=public remoteip=localsubnet"
  !insertmacro Admit "${COMMANDS}" "profile=public remoteip=localsubnet"
SectionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${LEAST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "ttr-qt needs 64-bit Windows 10, version 1809 or later, or Windows 11. \
      Nothing was installed." /SD IDOK
    Abort
  ${EndIf}
  SetRegView 64
  SetShellVarContext all
  ; An upgrade goes where the last version went, unless /D= says otherwise.
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ${If} $0 != ""
  ${AndIf} $INSTDIR == "$PROGRAMFILES64\ttr-qt"
    StrCpy $INSTDIR $0
  ${EndIf}
  ; It keeps the last choice about public networks too, unless /PUBLIC= says otherwise.
  ${GetParameters} $0
  ${GetOptions} $0 "/PUBLIC=" $1
  ${If} $1 == ""
    ReadRegStr $1 HKLM "${LISTING}" PublicNetworks
  ${EndIf}
  ${If} $1 == "yes"
    !insertmacro SelectSection ${PUBLIC}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\ttr-qt.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ReadRegStr $0 HKLM "Software\Classes\.ttr" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKLM "Software\Classes\.ttr" ""
    DeleteRegKey /ifempty HKLM "Software\Classes\.ttr"
  ${EndIf}
  DeleteRegKey HKLM "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKLM "${LISTING}"
  !insertmacro RefreshFileTypes
SectionEnd

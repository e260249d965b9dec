; Installs for the user alone, so it needs no administrator. packages.cmake gives the definitions.
Target amd64-unicode
Name "Jumpwright"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Jumpwright"
!define CLASSES "Software\Classes"
!define EDITOR "$INSTDIR\bin\jumpwright.exe"
InstallDir "$LOCALAPPDATA\Programs\Jumpwright"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Jumpwright"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Installs Jumpwright"
VIAddVersionKey /LANG=0 LegalCopyright "The Jumpwright authors, under the MIT licence"

!macro EachFileType Do
    !insertmacro ${Do} jwl Level "Jumpwright level"
    !insertmacro ${Do} jwp Project "Jumpwright project"
    !insertmacro ${Do} jwa Attempt "Jumpwright attempt"
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; The file types have changed.
!macroend

!macro Register Ending Kind Words
    WriteRegStr HKCU "${CLASSES}\.${Ending}" "" "Jumpwright.${Kind}"
    WriteRegStr HKCU "${CLASSES}\Jumpwright.${Kind}" "" "${Words}"
    WriteRegStr HKCU "${CLASSES}\Jumpwright.${Kind}\DefaultIcon" "" '"${EDITOR}",0'
    WriteRegStr HKCU "${CLASSES}\Jumpwright.${Kind}\shell\open\command" "" '"${EDITOR}" "%1"'
!macroend

!macro Unregister Ending Kind Words
    DeleteRegKey HKCU "${CLASSES}\Jumpwright.${Kind}"
    ReadRegStr $0 HKCU "${CLASSES}\.${Ending}" ""
    ${If} $0 == "Jumpwright.${Kind}"
        DeleteRegValue HKCU "${CLASSES}\.${Ending}" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\.${Ending}"
    ${EndIf}
!macroend

; Windows neither replaces nor removes a program that runs.
!macro RefuseWhileRunning
    ${DoWhile} ${FileExists} "${EDITOR}"
        ClearErrors
        FileOpen $0 "${EDITOR}" a
        FileClose $0
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Jumpwright is running, or its folder is read-only. Close it, and try again." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RefuseWhileRunning
    ; An earlier version takes its own files away.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "${EDITOR}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    ClearErrors
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "The folder $INSTDIR cannot be written. Start again, and choose another." /SD IDOK
        SetErrorLevel 2
        Abort
    ${EndIf}
    AllowSkipFiles off
    File /r "${FILES}/*"
    CreateShortcut "$SMPROGRAMS\Jumpwright.lnk" "${EDITOR}"
    !insertmacro EachFileType Register
    WriteRegStr HKCU "${ENTRY}" DisplayName "Jumpwright"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Jumpwright authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RefuseWhileRunning
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Jumpwright.lnk"
    !insertmacro EachFileType Unregister
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd

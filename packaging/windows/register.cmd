@echo off
rem Opens .big2 files with this copy of pokerdesk, for you alone. "register --remove" undoes it.
setlocal
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" (
    reg delete "%classes%\.big2" /f
    reg delete "%classes%\pokerdesk.match" /f
    exit /b
)
reg add "%classes%\.big2" /ve /d "pokerdesk.match" /f
reg add "%classes%\pokerdesk.match" /ve /d "Big 2 match" /f
reg add "%classes%\pokerdesk.match\DefaultIcon" /ve /d "%~dp0pokerdesk-gui.exe,0" /f
reg add "%classes%\pokerdesk.match\shell\open\command" /ve /d "\"%~dp0pokerdesk-gui.exe\" \"%%1\"" /f

@echo off
rem Opens .big2 files with this copy of pokerdesk, for you alone. "register --remove" undoes it.
setlocal DisableDelayedExpansion
set "program=%~dp0pokerdesk-gui.exe"
rem The path is filled in only after each line has been parsed, so it may hold any character.
setlocal EnableDelayedExpansion
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" (
    reg delete "%classes%\.big2" /f
    reg delete "%classes%\pokerdesk.match" /f
    exit /b
)
reg add "%classes%\.big2" /ve /d "pokerdesk.match" /f
reg add "%classes%\pokerdesk.match" /ve /d "Big 2 match" /f
reg add "%classes%\pokerdesk.match\DefaultIcon" /ve /d "!program!,0" /f
reg add "%classes%\pokerdesk.match\shell\open\command" /ve /d "\"!program!\" \"%%1\"" /f

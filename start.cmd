@echo off
rem Starts Card Studio on Windows. With arguments, it runs that command: start.cmd reset_password
setlocal
title Card Studio
if not exist "%~dp0cardstudio\launcher.py" goto packed

rem Some of what Card Studio needs is built only for x64, which Windows on Arm can run too.
set "SUITS=import sys, sysconfig; sys.exit(max(sys.version_info[:2], (3, 11)) != sys.version_info[:2] or sysconfig.get_platform() != 'win-amd64')"
set "PYTHON="
call :try py -3
call :try python
call :try python3
call :try py -3.14
call :try py -3.13
call :try py -3.12
call :try py -3.11
if not defined PYTHON goto no_python

%PYTHON% -I "%~dp0cardstudio\launcher.py" %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" exit /b 0
if "%STATUS%"=="130" exit /b 130
if "%~1"=="" pause
exit /b %STATUS%

:try
if defined PYTHON exit /b 0
call %* -c "%SUITS%" >nul 2>nul
if "%ERRORLEVEL%"=="0" set "PYTHON=%*"
exit /b 0

:packed
echo This file works only inside the Card Studio folder. Unpack the whole download, and start it from there.
pause
exit /b 2

:no_python
echo Card Studio needs Python 3.11 or later. Get the "Windows installer (64-bit)", on an Arm computer too,
echo from https://www.python.org/downloads/windows/ and start again.
pause
exit /b 2

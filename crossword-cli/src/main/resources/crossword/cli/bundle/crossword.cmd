@echo off
rem Runs Crossword on the Java in this folder. With no command, as after a double-click, it hosts a class.
if not exist "%~dp0runtime\bin\java.exe" goto zipped
if "%~1"=="" goto host
"%~dp0runtime\bin\java.exe" -jar "%~dp0crossword.jar" %*
exit /b %errorlevel%

:host
"%~dp0runtime\bin\java.exe" -jar "%~dp0crossword.jar" host
if not errorlevel 1 exit /b 0
rem Keep the window open, so that the reason can be read.
pause
exit /b 1

:zipped
echo Unpack the zip first: right-click it, and choose Extract All. Then start crossword.cmd in the new folder.
pause
exit /b 1

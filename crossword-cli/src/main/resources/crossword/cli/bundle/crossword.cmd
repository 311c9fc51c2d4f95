@echo off
rem Runs Crossword on the Java in this folder. With no command, as after a double-click, it hosts a class.
if not exist "%~dp0runtime\bin\java.exe" goto zipped
setlocal
rem The program keeps an archive of its classes, with which it starts faster.
set JAVA="%~dp0runtime\bin\java.exe" "-XX:SharedArchiveFile=%~dp0crossword.jsa" -Xlog:cds=off "-Dcrossword.archive=%~dp0crossword.jsa"
if "%~1"=="" goto host
rem These commands are over before Java's optimising compiler would pay.
set "COMPILERS=-XX:+TieredCompilation"
for %%c in (check export play results solve) do if "%~1"=="%%c" set "COMPILERS=-XX:TieredStopAtLevel=1"
:word
if "%~1"=="--effort" set "COMPILERS=-XX:+TieredCompilation"
shift /1
if not "%~1"=="" goto word
%JAVA% %COMPILERS% -jar "%~dp0crossword.jar" %*
exit /b %errorlevel%

:host
%JAVA% -jar "%~dp0crossword.jar" host
if not errorlevel 1 exit /b 0
rem Keep the window open, so that the reason can be read.
pause
exit /b 1

:zipped
echo Unpack the zip first: right-click it, and choose Extract All. Then start crossword.cmd in the new folder.
pause
exit /b 1

@echo off
rem Builds crossword.jar when it is missing or older than its sources, then runs it.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%crossword-cli\target\crossword.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, crossword-*\pom.xml) + @(Get-Item crossword-*\src\main, docs\course, crossword-testkit\course, crossword-testkit\scripts | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building crossword.jar... 1>&2
call mvn -B -q -Dquick -DskipTests -f "%ROOT%pom.xml" package <nul 1>&2
if errorlevel 1 (
  echo The build failed. It needs a JDK 17 or newer and Maven 3.8 or newer. 1>&2
  exit /b 1
)

:run
"%JAVA%" -jar "%JAR%" %*
exit /b %errorlevel%

@echo off
rem Builds crossword.jar when it is missing or older than its sources, then runs it.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%crossword-cli\target\crossword.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
"%JAVA%" -cp "%JAR%" crossword.cli.UpToDate "%ROOT%." <nul >nul 2>&1
if not errorlevel 1 goto run

:build
echo Building Crossword. This happens once, and again only when its code changes. It may take a minute. 1>&2
rem Maven names each step as it goes, and says nothing else unless it fails.
set "QUIET=-Dorg.slf4j.simpleLogger.defaultLogLevel=error"
set "STEPS=-Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.event.ExecutionEventLogger=info"
call mvn -B "%QUIET%" "%STEPS%" -Dquick -DskipTests -f "%ROOT%pom.xml" package <nul 1>&2
if not errorlevel 1 goto run
echo The build failed. It needs a JDK 17 or newer and Maven 3.8 or newer. 1>&2
exit /b 1

:run
"%JAVA%" -jar "%JAR%" %*
exit /b %errorlevel%

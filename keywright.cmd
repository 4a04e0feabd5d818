@echo off
rem Starts Keywright from a checkout, building it first when its sources have changed. Needs JDK 17 or newer, and Maven.
setlocal
set "KEYWRIGHT_ROOT=%~dp0"
set "BUILT=%~dp0app\target\launcher"
set "OPTIONS=@%~dp0app\src\main\jvm.options"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" -version >nul 2>&1 || (
  echo keywright: Java was not found. Install JDK 17 or newer, or set JAVA_HOME. 1>&2
  exit /b 2
)

if not exist "%BUILT%\stamp" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:KEYWRIGHT_ROOT; $built = (Get-Item app\target\launcher\stamp).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, *.md, *\src\main) + @(Get-Item *\src\main, docs | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || (
  echo keywright: Maven is needed to build Keywright. Install Maven 3.8 or newer. 1>&2
  exit /b 2
)
echo Building Keywright... 1>&2
pushd "%KEYWRIGHT_ROOT%"
for /d %%M in (*) do if exist "%%M\target\launcher" rmdir /s /q "%%M\target\launcher"
mkdir "%BUILT%"
type nul >"%BUILT%\started"
call mvn --batch-mode --quiet -Dlauncher --projects app --also-make package <nul 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" (
  echo keywright: the build failed. It needs JDK 17 or newer, and on its first run the network. 1>&2
  exit /b 2
)
rem An archive of the classes that a run loads shortens every later start.
for %%A in (main serve) do (
  "%JAVA%" "%OPTIONS%" "-XX:DumpLoadedClassList=%BUILT%\%%A.list" -cp "%BUILT%\keywright.jar" keywright.app.TrainingRun "%BUILT%\training" %%A <nul >"%BUILT%\training.log" 2>&1
  "%JAVA%" "%OPTIONS%" -Xshare:dump "-XX:SharedClassListFile=%BUILT%\%%A.list" "-XX:SharedArchiveFile=%BUILT%\%%A.jsa" -cp "%BUILT%\keywright.jar" >>"%BUILT%\training.log" 2>&1
)
move /y "%BUILT%\started" "%BUILT%\stamp" >nul

:run
set "CLASSES=main"
set "OWN_OPTIONS="
if "%~1"=="serve" set "CLASSES=serve"
if "%~1"=="" set OWN_OPTIONS="@%~dp0app\src\main\window.options"
if not "%~x1"=="" set OWN_OPTIONS="@%~dp0app\src\main\window.options"
if "%~1"=="serve" set OWN_OPTIONS="@%~dp0app\src\main\serve.options"
if "%~1"=="analyze" set OWN_OPTIONS="@%~dp0app\src\main\analyze.options"
if "%~1"=="check" set OWN_OPTIONS="@%~dp0app\src\main\analyze.options"
if "%~1"=="export" set OWN_OPTIONS="@%~dp0app\src\main\analyze.options"
rem Keywright writes UTF-8. The console is set to that, and set back afterwards. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "CODE_PAGE=%%P"
chcp 65001 <nul >nul
"%JAVA%" "%OPTIONS%" %OWN_OPTIONS% "-XX:SharedArchiveFile=%BUILT%\%CLASSES%.jsa" %KEYWRIGHT_OPTS% -jar "%BUILT%\keywright.jar" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%

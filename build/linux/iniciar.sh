#!/bin/sh
# Abre La Cámara de la Verdad. Si el doble clic no funciona, escribe:  sh iniciar.sh

here=$(dirname "$(readlink -f "$0")")
app=$here/camara-de-la-verdad
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# Linux runs nothing from a FAT pendrive. A copy runs in its place, and the data stays where it is.
if [ ! -x "$app" ]; then
  echo 'Este disco no deja ejecutar programas: se abre una copia temporal…' >&2
  mkdir "$scratch/app"
  for entry in "$here"/*; do
    case $entry in
      */datos) ln -s "$entry" "$scratch/app/" ;;
      *) cp -R "$entry" "$scratch/app/" || exit ;;
    esac
  done
  app=$scratch/app/camara-de-la-verdad
  chmod +x "$scratch"/app/chrome* "$app"
fi

"$app" "$@" 2>"$scratch/errors" && exit
status=$?

# Ubuntu 24.04 lets only installed programs make a sandbox, and Chromium then aborts as it starts.
# That failure, and no other, is answered by starting without one. The station check reports it.
refusals='SUID sandbox helper binary|No usable sandbox|without --no-sandbox is not supported'
if grep -Eq "$refusals" "$scratch/errors"; then
  echo 'Este sistema no permite el aislamiento (sandbox) sin instalar el .deb: se abre sin él.' >&2
  "$app" --no-sandbox "$@"
else
  cat "$scratch/errors" >&2
  exit "$status"
fi

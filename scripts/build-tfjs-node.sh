#!/usr/bin/env bash
# Builds @tensorflow/tfjs-node against conda-forge's libtensorflow, in .native/, and links it into node_modules.
# Its own install script downloads libtensorflow instead, which needs more than the package registries.
set -euo pipefail
cd "$(dirname "$0")/.."
native="$PWD/.native"
binding="$native/node_modules/@tensorflow/tfjs-node"

if ! compgen -G "$binding/lib/napi-*/tfjs_binding.node" >/dev/null; then
  mkdir -p "$native"
  micromamba create -q -y -p "$native/tensorflow" -c conda-forge 'libtensorflow=2.8.0=cpu*'
  echo '{ "private": true }' >"$native/package.json"
  (cd "$native" && npm install --ignore-scripts --no-audit --no-fund @tensorflow/tfjs-node@4.22.0)
  mkdir -p "$binding/deps"
  ln -sfn "$native/tensorflow/include" "$binding/deps/include"
  ln -sfn "$native/tensorflow/lib" "$binding/deps/lib"
  (cd "$binding" && JOBS=max npm exec --no -- node-pre-gyp rebuild --build-from-source --loglevel error)
fi
ln -sfn "$binding" node_modules/@tensorflow/tfjs-node

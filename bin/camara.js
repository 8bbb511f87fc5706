#!/usr/bin/env node
import '../out/main/camara.js';

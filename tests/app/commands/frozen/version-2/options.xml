<?xml version="1.0" encoding="UTF-8"?>
<options version="1" music="0.25" effects="0.5" full-screen="true" less-motion="true">
  <keys>
    <left keys="ArrowLeft KeyA"/>
    <right keys="ArrowRight KeyD"/>
    <up keys="ArrowUp KeyW"/>
    <down keys="ArrowDown KeyS"/>
    <jump keys="Space KeyZ"/>
    <fire keys="KeyX KeyF"/>
    <dash keys="KeyQ"/>
    <pause keys="KeyP"/>
    <rewind keys="KeyR"/>
    <confirm keys="Enter NumpadEnter"/>
    <stepBack keys="Comma"/>
    <stepForward keys="Period"/>
  </keys>
</options>

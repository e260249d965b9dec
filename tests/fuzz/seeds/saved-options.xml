<?xml version="1.0" encoding="UTF-8"?>
<options version="1" music="0.5" effects="1" full-screen="true" less-motion="false">
  <keys>
    <jump keys="KeyP KeyZ"/>
  </keys>
</options>

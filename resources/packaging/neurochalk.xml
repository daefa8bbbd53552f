<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-neurochalk">
    <comment>NeuroChalk experiment</comment>
    <comment xml:lang="ru">Эксперимент NeuroChalk</comment>
    <comment xml:lang="bg">Експеримент на NeuroChalk</comment>
    <sub-class-of type="application/json"/>
    <icon name="neurochalk"/>
    <glob pattern="*.nchalk"/>
  </mime-type>
</mime-info>

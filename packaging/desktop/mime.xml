<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jumpwright-level">
    <comment>Jumpwright level</comment>
    <comment xml:lang="fr">Niveau Jumpwright</comment>
    <comment xml:lang="ru">Уровень Jumpwright</comment>
    <comment xml:lang="zh_CN">Jumpwright 关卡</comment>
    <sub-class-of type="application/xml"/>
    <icon name="jumpwright"/>
    <glob pattern="*.jwl"/>
  </mime-type>
  <mime-type type="application/x-jumpwright-project">
    <comment>Jumpwright project</comment>
    <comment xml:lang="fr">Projet Jumpwright</comment>
    <comment xml:lang="ru">Проект Jumpwright</comment>
    <comment xml:lang="zh_CN">Jumpwright 项目</comment>
    <sub-class-of type="application/xml"/>
    <icon name="jumpwright"/>
    <glob pattern="*.jwp"/>
  </mime-type>
  <mime-type type="application/x-jumpwright-attempt">
    <comment>Jumpwright attempt</comment>
    <comment xml:lang="fr">Tentative Jumpwright</comment>
    <comment xml:lang="ru">Попытка Jumpwright</comment>
    <comment xml:lang="zh_CN">Jumpwright 试玩记录</comment>
    <sub-class-of type="application/xml"/>
    <icon name="jumpwright"/>
    <glob pattern="*.jwa"/>
  </mime-type>
</mime-info>

"""An async program, which needs no JSPI. It ends in a loop that never awaits."""

import asyncio
import time

import pygame

pygame.init()
screen = pygame.display.set_mode((320, 200))
glass = pygame.image.load("Art\\glass.png").convert_alpha()
print(glass.get_at((0, 0)), round(pygame.mixer.Sound("house_lo.ogg").get_length()))
clock = pygame.time.Clock()
for _ in range(3):
    pygame.display.flip()
    clock.tick(60)
name = await asyncio.to_thread(input, "Name? ")  # noqa: F704


async def main():
    began = time.monotonic()
    for _ in range(13):
        await asyncio.sleep(0)
    print(name, "paced" if time.monotonic() - began >= 0.19 else "spinning")
    while not pygame.event.get(pygame.KEYDOWN):
        screen.fill("blue")
        pygame.display.flip()
        clock.tick(60)
        await asyncio.sleep(0)


asyncio.run(main())
print("after")
while True:
    pygame.event.get()

<!-- @component The piece, in the colour of the text around it and as wide as its parent. -->
<script lang="ts">
  import { KNIGHT_PATH } from "./knight-drawing.js";
</script>

<svg viewBox="0 0 100 100" aria-hidden="true"><path fill-rule="evenodd" d={KNIGHT_PATH} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: currentColor;
  }
</style>
